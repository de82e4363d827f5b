format: 2
op: exponential_decay
summary: Multiply the learning rate by a factor in every epoch.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.ExponentialLR
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
      torch.tensor(rates)
  paddle:
    api: paddle.optimizer.lr.ExponentialDecay
    call: |
      scheduler = paddle.optimizer.lr.ExponentialDecay(lr, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(scheduler()); scheduler.step()
      paddle.to_tensor(rates, 'float32')
  mindspore:
    api: mindspore.experimental.optim.lr_scheduler.ExponentialLR
    call: |
      optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
      scheduler = mindspore.experimental.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  epochs: [0, 1, 2, 3, 4, 5]
  gamma: 0.5

claims:
  decays:
    says: Each epoch multiplies the rate by gamma.
    cite:
      torch: [summary, args.optimizer]
      paddle: [summary, args.learning_rate]
      mindspore: [summary, args.optimizer]
    formula: lr * gamma ** rates.times(epochs)
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], lr: [0.5, 0.003], gamma: [0.9, 0.1]}
    cases:
      half: {expect: {close: {any: [0.5, 0.25, 0.125, 0.0625, 0.03125, 0.015625]}}}
  resumes:
    says: With last_epoch, a new schedule goes on from the epoch after that one.
    cite: {paddle: [args.last_epoch]}
    calls:
      torch:
        api: torch.optim.lr_scheduler.ExponentialLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma)
          for epoch in earlier: optimizer.step(); scheduler.step()
          scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.ExponentialDecay
        call: |
          scheduler = paddle.optimizer.lr.ExponentialDecay(lr, gamma=gamma, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      mindspore:
        api: mindspore.experimental.optim.lr_scheduler.ExponentialLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.ExponentialLR(
              optimizer, gamma=gamma, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
    computed: true
    cases:
      from-2: {with: {earlier: [0, 1], epochs: [2, 3, 4, 5]}}
      from-3: {with: {earlier: [0, 1, 2], epochs: [3, 4, 5]}}
  loads-state:
    says: A new schedule that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.lr_scheduler.LRScheduler.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.lr.LRScheduler.set_state_dict, part: summary}]
    calls:
      torch:
        api: torch.optim.lr_scheduler.ExponentialLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma)
          rates = []
          for epoch in epochs:
              rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
              saved, state = optimizer.state_dict(), scheduler.state_dict()
              optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
              scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma)
              optimizer.load_state_dict(saved); scheduler.load_state_dict(state)
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.ExponentialDecay
        call: |
          scheduler = paddle.optimizer.lr.ExponentialDecay(lr, gamma=gamma)
          rates = []
          for epoch in epochs:
              rates.append(scheduler()); scheduler.step()
              state = scheduler.state_dict()
              scheduler = paddle.optimizer.lr.ExponentialDecay(lr, gamma=gamma)
              scheduler.set_state_dict(state)
          paddle.to_tensor(rates, 'float32')
      mindspore: null
    computed: true
    cases:
      after-each-step:

probes:
  growing: {with: {gamma: 2.0}}

recipes:
  torch to mindspore:
    resumed:
      says: With last_epoch, the optimizer's rate is moved on by one step too many.
      from:
        api: torch.optim.lr_scheduler.ExponentialLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          before = [torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma)]
          for epoch in earlier: optimizer.step(); before[0].step()
          scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      plain:
        api: mindspore.experimental.optim.lr_scheduler.ExponentialLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
      when: last >= 0
      write:
        api: mindspore.experimental.optim.lr_scheduler.ExponentialLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.ExponentialLR(optimizer, gamma=gamma)
          scheduler.step(last + 1)
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
      derive: {last: "earlier[-1]"}
      covers: [resumes]
