format: 2
op: step_decay
summary: Multiply the learning rate by a factor at regular intervals.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.StepLR
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=period, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
      torch.tensor(rates)
  paddle:
    api: paddle.optimizer.lr.StepDecay
    call: |
      scheduler = paddle.optimizer.lr.StepDecay(lr, step_size=period, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(scheduler()); scheduler.step()
      paddle.to_tensor(rates, 'float32')
  mindspore:
    api: mindspore.experimental.optim.lr_scheduler.StepLR
    call: |
      optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
      scheduler = mindspore.experimental.optim.lr_scheduler.StepLR(optimizer, step_size=period, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  epochs: [0, 1, 2, 3, 4, 5]
  period: 2

claims:
  decays:
    says: The rate is multiplied by gamma, 0.1 by default, after each whole period.
    cite:
      torch: [summary, args.optimizer]
      paddle: [summary, args.learning_rate]
      mindspore: [summary, args.optimizer]
    formula: lr * gamma ** (rates.times(epochs) // period)
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], period: [1, 3], gamma: [0.75]}
    defaults: {gamma: 0.1}
    excludes: {mindspore: omitted("gamma")}
    cases:
      half: {with: {gamma: 0.5}, expect: {close: {any: [0.5, 0.5, 0.25, 0.25, 0.125, 0.125]}}}
  default-tenth:
    says: gamma is 0.1 by default.
    cite: {torch: [args.gamma], paddle: [args.gamma]}
    cases:
      left-out: {expect: {close: {any: [0.5, 0.5, 0.05, 0.05, 0.005, 0.005]}}}
  default-half:
    says: gamma is 0.5 by default.
    cite: {mindspore: [args.gamma]}
    cases:
      left-out: {expect: {close: {any: [0.5, 0.5, 0.25, 0.25, 0.125, 0.125]}}}
  resumes:
    says: With last_epoch, a new schedule goes on from the epoch after that one.
    cite: {paddle: [args.last_epoch]}
    calls:
      torch:
        api: torch.optim.lr_scheduler.StepLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=period, gamma=gamma)
          for epoch in earlier: optimizer.step(); scheduler.step()
          scheduler = torch.optim.lr_scheduler.StepLR(
              optimizer, step_size=period, gamma=gamma, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.StepDecay
        call: |
          scheduler = paddle.optimizer.lr.StepDecay(lr, step_size=period, gamma=gamma, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      mindspore:
        api: mindspore.experimental.optim.lr_scheduler.StepLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.StepLR(optimizer, step_size=period, gamma=gamma)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.StepLR(
              optimizer, step_size=period, gamma=gamma, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
    computed: true
    cases:
      from-2: {with: {gamma: 0.5, earlier: [0, 1], epochs: [2, 3, 4, 5]}}
      from-3: {with: {gamma: 0.5, earlier: [0, 1, 2], epochs: [3, 4, 5]}}
  loads-state:
    says: A new schedule that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.lr_scheduler.LRScheduler.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.lr.LRScheduler.set_state_dict, part: summary}]
    calls:
      torch:
        api: torch.optim.lr_scheduler.StepLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=period, gamma=gamma)
          rates = []
          for epoch in epochs:
              rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
              saved, state = optimizer.state_dict(), scheduler.state_dict()
              optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
              scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=period, gamma=gamma)
              optimizer.load_state_dict(saved); scheduler.load_state_dict(state)
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.StepDecay
        call: |
          scheduler = paddle.optimizer.lr.StepDecay(lr, step_size=period, gamma=gamma)
          rates = []
          for epoch in epochs:
              rates.append(scheduler()); scheduler.step()
              state = scheduler.state_dict()
              scheduler = paddle.optimizer.lr.StepDecay(lr, step_size=period, gamma=gamma)
              scheduler.set_state_dict(state)
          paddle.to_tensor(rates, 'float32')
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {gamma: 0.5}}
  whole-period:
    says: step_size must be a positive integer.
    cite: {paddle: [args.step_size]}
    expect: {forbidden: true}
    cases:
      zero: {with: {period: 0}}
      negative: {with: {period: -2}}
      fraction: {with: {period: 1.5}}

recipes:
  torch to paddle:
    resumed:
      says: Resumed at an epoch where the rate falls, it falls once, where torch lowers it twice.
      from:
        api: torch.optim.lr_scheduler.StepLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          before = [torch.optim.lr_scheduler.StepLR(optimizer, step_size=period, gamma=gamma)]
          for epoch in earlier: optimizer.step(); before[0].step()
          scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=period, gamma=gamma, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      plain:
        api: paddle.optimizer.lr.StepDecay
        call: |
          scheduler = paddle.optimizer.lr.StepDecay(lr, step_size=period, gamma=gamma, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      when: last >= 0 and (last + 1) % period == 0
      write:
        api: paddle.optimizer.lr.StepDecay
        call: |
          scheduler = paddle.optimizer.lr.StepDecay(lr * gamma, step_size=period, gamma=gamma, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      defaults: {gamma: 0.1}
      derive: {last: "earlier[-1]"}
      covers: [resumes]
