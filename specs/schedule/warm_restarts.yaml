format: 2
op: warm_restarts
summary: Lower the learning rate along a cosine, and start again from the top.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.CosineAnnealingWarmRestarts
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(
          optimizer, T_0=period, T_mult=growth, eta_min=floor)
      rates = []
      for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
      torch.tensor(rates)
  paddle:
    api: paddle.optimizer.lr.CosineAnnealingWarmRestarts
    call: |
      scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(lr, T_0=period, T_mult=growth, eta_min=floor)
      rates = []
      for epoch in epochs: rates.append(scheduler()); scheduler.step()
      paddle.to_tensor(rates, 'float32')
  mindspore:
    api: mindspore.experimental.optim.lr_scheduler.CosineAnnealingWarmRestarts
    call: |
      optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
      scheduler = mindspore.experimental.optim.lr_scheduler.CosineAnnealingWarmRestarts(
          optimizer, T_0=period, T_mult=growth, eta_min=floor)
      rates = []
      for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  epochs: [0, 1, 2, 3, 4, 5]
  period: 2

claims:
  restarts:
    says: >-
      The rate falls towards eta_min along half a cosine. It restarts after T_0 epochs, and each later period is
      T_mult times as long as the last.
    cite:
      torch: [summary, args.optimizer]
      paddle: [summary, args.learning_rate]
      mindspore: [summary, args.optimizer]
    formula: rates.warm_restarts(epochs, lr, period, growth, floor)
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], period: [1, 3], growth: [2], floor: [0.125]}
    defaults: {growth: 1, floor: 0}
    cases:
      even: {expect: {close: {any: [0.5, 0.25, 0.5, 0.25, 0.5, 0.25]}}}
      growing:
        with: {period: 1, growth: 3, floor: 0.25, epochs: [0, 1, 2, 3, 4]}
        expect: {close: {any: [0.5, 0.5, 0.4375, 0.3125, 0.5]}}
  resumes:
    says: With last_epoch, a new schedule goes on from the epoch after that one.
    cite: {paddle: [args.last_epoch]}
    calls:
      torch:
        api: torch.optim.lr_scheduler.CosineAnnealingWarmRestarts
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(
              optimizer, T_0=period, T_mult=growth, eta_min=floor)
          for epoch in earlier: optimizer.step(); scheduler.step()
          scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(
              optimizer, T_0=period, T_mult=growth, eta_min=floor, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.CosineAnnealingWarmRestarts
        call: |
          scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(
              lr, T_0=period, T_mult=growth, eta_min=floor, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      mindspore:
        api: mindspore.experimental.optim.lr_scheduler.CosineAnnealingWarmRestarts
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.CosineAnnealingWarmRestarts(
              optimizer, T_0=period, T_mult=growth, eta_min=floor)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.CosineAnnealingWarmRestarts(
              optimizer, T_0=period, T_mult=growth, eta_min=floor, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
    computed: true
    cases:
      from-2: {with: {growth: 2, floor: 0.125, earlier: [0, 1], epochs: [2, 3, 4, 5, 6, 7]}}
      from-3: {with: {growth: 2, floor: 0.125, earlier: [0, 1, 2], epochs: [3, 4, 5, 6, 7]}}
  loads-state:
    says: A new schedule that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.lr_scheduler.LRScheduler.load_state_dict, part: summary}]
    # Paddle is not cited: its docs limit the saved state to the last epoch and the last rate.
    calls:
      torch:
        api: torch.optim.lr_scheduler.CosineAnnealingWarmRestarts
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(
              optimizer, T_0=period, T_mult=growth, eta_min=floor)
          rates = []
          for epoch in epochs:
              rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
              saved, state = optimizer.state_dict(), scheduler.state_dict()
              optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
              scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(
                  optimizer, T_0=period, T_mult=growth, eta_min=floor)
              optimizer.load_state_dict(saved); scheduler.load_state_dict(state)
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.CosineAnnealingWarmRestarts
        call: |
          scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(lr, T_0=period, T_mult=growth, eta_min=floor)
          rates = []
          for epoch in epochs:
              rates.append(scheduler()); scheduler.step()
              state = scheduler.state_dict()
              scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(
                  lr, T_0=period, T_mult=growth, eta_min=floor)
              scheduler.set_state_dict(state)
          paddle.to_tensor(rates, 'float32')
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {growth: 2, floor: 0.125}}
  mindspore-errors:
    says: >-
      ValueError is raised for a T_0 that is no positive int, a T_mult that is no int above 1, or an eta_min that is
      no number.
    cite: {mindspore: [raises.ValueError]}
    cases:
      zero-period: {with: {period: 0}, expect: {raises: ValueError}}
      fractional-period: {with: {period: 1.5}, expect: {raises: ValueError}}
      growth-0: {with: {growth: 0}, expect: {raises: ValueError}}
      growth-1: {with: {growth: 1}, expect: {raises: ValueError}}
      fractional-growth: {with: {growth: 1.5}, expect: {raises: ValueError}}
      text-floor: {with: {floor: some}, expect: {raises: ValueError}}

recipes:
  torch to paddle:
    saved-state:
      says: The saved state lacks the position in the cycle, so a loaded schedule starts its cycle anew.
      from:
        api: torch.optim.lr_scheduler.CosineAnnealingWarmRestarts
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(
              optimizer, T_0=period, T_mult=growth, eta_min=floor)
          for epoch in earlier: optimizer.step(); scheduler.step()
          state = scheduler.state_dict()
          scheduler = torch.optim.lr_scheduler.CosineAnnealingWarmRestarts(
              optimizer, T_0=period, T_mult=growth, eta_min=floor)
          scheduler.load_state_dict(state)
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      plain:
        api: paddle.optimizer.lr.CosineAnnealingWarmRestarts
        call: |
          scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(lr, T_0=period, T_mult=growth, eta_min=floor)
          for epoch in earlier: scheduler.step()
          state = scheduler.state_dict()
          scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(lr, T_0=period, T_mult=growth, eta_min=floor)
          scheduler.set_state_dict(state)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      when: uses('state_dict', 'load_state_dict')
      write:
        api: paddle.optimizer.lr.CosineAnnealingWarmRestarts
        call: |
          scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(lr, T_0=period, T_mult=growth, eta_min=floor)
          for epoch in earlier: scheduler.step()
          state = scheduler.state_dict()
          scheduler = paddle.optimizer.lr.CosineAnnealingWarmRestarts(lr, T_0=period, T_mult=growth, eta_min=floor)
          scheduler.step(state['last_epoch'])
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      cases:
        second-cycle: {with: {growth: 2, earlier: [0, 1, 2], epochs: [3, 4, 5, 6]}}
        first-cycle: {with: {floor: 0.125, earlier: [0], epochs: [1, 2, 3]}}
      covers: [loads-state]
