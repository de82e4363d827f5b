format: 2
op: cosine_annealing
summary: Move the learning rate along a cosine, with no restart.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.CosineAnnealingLR
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=period, eta_min=floor)
      rates = []
      for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
      torch.tensor(rates)
  paddle:
    api: paddle.optimizer.lr.CosineAnnealingDecay
    call: |
      scheduler = paddle.optimizer.lr.CosineAnnealingDecay(lr, T_max=period, eta_min=floor)
      rates = []
      for epoch in epochs: rates.append(scheduler()); scheduler.step()
      paddle.to_tensor(rates, 'float32')
  mindspore:
    api: mindspore.experimental.optim.lr_scheduler.CosineAnnealingLR
    call: |
      optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
      scheduler = mindspore.experimental.optim.lr_scheduler.CosineAnnealingLR(
          optimizer, T_max=period, eta_min=floor)
      rates = []
      for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  epochs: [0, 1, 2, 3, 4, 5]
  period: 4

claims:
  follows-a-cosine:
    says: The rate falls along half a cosine to eta_min, 0 by default, in T_max epochs, and then rises again.
    cite:
      torch: [summary, args.optimizer]
      paddle: [summary, args.learning_rate]
      mindspore: [summary, args.optimizer]
    formula: rates.cosine(rates.times(epochs) / period, lr, floor)
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], period: [1, 3, 20], floor: [0.125]}
    defaults: {floor: 0}
    cases:
      thirds: {with: {period: 3, floor: 0.25}, expect: {close: {any: [0.5, 0.4375, 0.3125, 0.25, 0.3125, 0.4375]}}}
      to-zero: {with: {period: 2, epochs: [0, 1, 2]}, expect: {close: {any: [0.5, 0.25, 0]}}}
  resumes:
    says: With last_epoch, a new schedule goes on from the epoch after that one.
    cite: {paddle: [args.last_epoch]}
    calls:
      torch:
        api: torch.optim.lr_scheduler.CosineAnnealingLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=period, eta_min=floor)
          for epoch in earlier: optimizer.step(); scheduler.step()
          scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(
              optimizer, T_max=period, eta_min=floor, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.CosineAnnealingDecay
        call: |
          scheduler = paddle.optimizer.lr.CosineAnnealingDecay(
              lr, T_max=period, eta_min=floor, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      mindspore:
        api: mindspore.experimental.optim.lr_scheduler.CosineAnnealingLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.CosineAnnealingLR(
              optimizer, T_max=period, eta_min=floor)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.CosineAnnealingLR(
              optimizer, T_max=period, eta_min=floor, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
    computed: true
    cases:
      from-2: {with: {floor: 0.125, earlier: [0, 1], epochs: [2, 3, 4, 5]}}
      from-3: {with: {floor: 0.125, earlier: [0, 1, 2], epochs: [3, 4, 5]}}
  loads-state:
    says: A new schedule that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.lr_scheduler.LRScheduler.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.lr.LRScheduler.set_state_dict, part: summary}]
    calls:
      torch:
        api: torch.optim.lr_scheduler.CosineAnnealingLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=period, eta_min=floor)
          rates = []
          for epoch in epochs:
              rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
              saved, state = optimizer.state_dict(), scheduler.state_dict()
              optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
              scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=period, eta_min=floor)
              optimizer.load_state_dict(saved); scheduler.load_state_dict(state)
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.CosineAnnealingDecay
        call: |
          scheduler = paddle.optimizer.lr.CosineAnnealingDecay(lr, T_max=period, eta_min=floor)
          rates = []
          for epoch in epochs:
              rates.append(scheduler()); scheduler.step()
              state = scheduler.state_dict()
              scheduler = paddle.optimizer.lr.CosineAnnealingDecay(lr, T_max=period, eta_min=floor)
              scheduler.set_state_dict(state)
          paddle.to_tensor(rates, 'float32')
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {floor: 0.125}}
  whole-period:
    says: T_max must be a positive integer.
    cite: {paddle: [args.T_max]}
    expect: {forbidden: true}
    cases:
      zero: {with: {period: 0}}
      negative: {with: {period: -2}}
      fraction: {with: {period: 1.5}}

recipes:
  torch to paddle:
    resumed:
      says: With last_epoch, it goes on from the initial rate, not from the rate that was reached.
      from: &resumed-from
        api: torch.optim.lr_scheduler.CosineAnnealingLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          before = [torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=period, eta_min=floor)]
          for epoch in earlier: optimizer.step(); before[0].step()
          scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(
              optimizer, T_max=period, eta_min=floor, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      plain:
        api: paddle.optimizer.lr.CosineAnnealingDecay
        call: |
          scheduler = paddle.optimizer.lr.CosineAnnealingDecay(lr, T_max=period, eta_min=floor, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      when: last >= 0
      write:
        api: paddle.optimizer.lr.CosineAnnealingDecay
        call: |
          scheduler = paddle.optimizer.lr.CosineAnnealingDecay(lr, T_max=period, eta_min=floor)
          scheduler.step(last + 1)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      derive: {last: "earlier[-1]"}
      covers: [resumes]
  torch to mindspore:
    resumed:
      says: With last_epoch, the optimizer's rate is moved on by one step too many.
      from: *resumed-from
      plain:
        api: mindspore.experimental.optim.lr_scheduler.CosineAnnealingLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.CosineAnnealingLR(
              optimizer, T_max=period, eta_min=floor)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.CosineAnnealingLR(
              optimizer, T_max=period, eta_min=floor, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
      when: last >= 0
      write:
        api: mindspore.experimental.optim.lr_scheduler.CosineAnnealingLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.CosineAnnealingLR(
              optimizer, T_max=period, eta_min=floor)
          scheduler.step(last + 1)
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
      derive: {last: "earlier[-1]"}
      covers: [resumes]
