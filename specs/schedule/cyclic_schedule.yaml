format: 2
op: cyclic_schedule
summary: Move the learning rate up and down between two bounds.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.CyclicLR
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.CyclicLR(
          optimizer, base_lr=lr, max_lr=peak, step_size_up=up, step_size_down=down, mode=mode, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
      torch.tensor(rates)
  paddle:
    api: paddle.optimizer.lr.CyclicLR
    call: |
      scheduler = paddle.optimizer.lr.CyclicLR(
          lr, max_learning_rate=peak, step_size_up=up, step_size_down=down, mode=mode, exp_gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(scheduler()); scheduler.step()
      paddle.to_tensor(rates, 'float32')
  mindspore:
    api: mindspore.experimental.optim.lr_scheduler.CyclicLR
    call: |
      optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
      scheduler = mindspore.experimental.optim.lr_scheduler.CyclicLR(
          optimizer, base_lr=lr, max_lr=peak, step_size_up=up, step_size_down=down, mode=mode, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  epochs: [0, 1, 2, 3, 4, 5]
  peak: 1.5
  up: 2

claims:
  triangles:
    says: >-
      The rate rises and falls in equal steps, by default as many of each. The mode triangular2 halves the height
      after each cycle.
    cite:
      torch: [summary, args.optimizer, args.base_lr, args.max_lr]
      paddle: [summary, args.base_learning_rate, args.max_learning_rate]
      mindspore: [summary, args.optimizer, args.base_lr, args.max_lr]
    formula: rates.cyclic(epochs, lr, peak, up, down, mode)
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], up: [1, 3], down: [2], mode: [triangular2, exp_range]}
    defaults: {down: null, mode: triangular}
    cases:
      default: {expect: {close: {any: [0.5, 1, 1.5, 1, 0.5, 1]}}}
      halving: {with: {up: 1, mode: triangular2}, expect: {close: {any: [0.5, 1.5, 0.5, 1, 0.5, 0.75]}}}
  slow-rise:
    says: step_size_up is 2000 by default.
    cite: {torch: [args.step_size_up], mindspore: [args.step_size_up]}
    calls: {paddle: null}
    cases:
      left-out: {with: {epochs: [0, 1, 2]}, without: [up], expect: {close: {any: [0.5, 0.5005, 0.501]}}}
  shrinks-throughout:
    says: In the mode exp_range, the height is multiplied by gamma to the number of steps since training began.
    cite: {paddle: [summary, args.exp_gamma, args.scale_mode]}
    cases:
      half: {with: {up: 1, mode: exp_range, gamma: 0.5}, expect: {close: {any: [0.5, 1, 0.5, 0.625, 0.5, 0.53125]}}}
  shrinks-within-a-cycle:
    says: In the mode exp_range, the height is multiplied by gamma to the number of steps since the cycle began.
    cite: {torch: [summary, args.gamma, args.scale_mode], mindspore: [summary, args.gamma, args.scale_mode]}
    cases:
      half: {with: {up: 1, mode: exp_range, gamma: 0.5}, expect: {close: {any: [0.5, 1, 0.5, 1, 0.5, 1]}}}
  cycles-momentum:
    says: The momentum moves against the rate, between 0.9 and 0.8 by default, unless cycle_momentum is off.
    cite: {torch: [args.cycle_momentum, args.base_momentum, args.max_momentum]}
    calls:
      torch:
        api: torch.optim.lr_scheduler.CyclicLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.CyclicLR(
              optimizer, base_lr=lr, max_lr=peak, step_size_up=up, cycle_momentum=cycles, base_momentum=low,
              max_momentum=high)
          rates = []
          for epoch in epochs: rates.append(optimizer.param_groups[0]['momentum']); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      paddle: null
      mindspore: null
    cases:
      default: {expect: {close: {any: [0.9, 0.85, 0.8, 0.85, 0.9, 0.85]}}}
      given: {with: {low: 0.25, high: 0.75}, expect: {close: {any: [0.75, 0.5, 0.25, 0.5, 0.75, 0.5]}}}
      left-alone: {with: {cycles: false}, expect: {close: {any: [0, 0, 0, 0, 0, 0]}}}
  resumes:
    says: With last_epoch, a new schedule goes on from the epoch after that one.
    cite: {torch: [args.last_epoch], paddle: [args.last_epoch]}
    calls:
      torch:
        api: torch.optim.lr_scheduler.CyclicLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.CyclicLR(
              optimizer, base_lr=lr, max_lr=peak, step_size_up=up, step_size_down=down, mode=mode, gamma=gamma)
          for epoch in earlier: optimizer.step(); scheduler.step()
          scheduler = torch.optim.lr_scheduler.CyclicLR(
              optimizer, base_lr=lr, max_lr=peak, step_size_up=up, step_size_down=down, mode=mode,
              gamma=gamma, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.CyclicLR
        call: |
          scheduler = paddle.optimizer.lr.CyclicLR(
              lr, max_learning_rate=peak, step_size_up=up, step_size_down=down, mode=mode, exp_gamma=gamma,
              last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      mindspore:
        api: mindspore.experimental.optim.lr_scheduler.CyclicLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.CyclicLR(
              optimizer, base_lr=lr, max_lr=peak, step_size_up=up, step_size_down=down, mode=mode, gamma=gamma)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.CyclicLR(
              optimizer, base_lr=lr, max_lr=peak, step_size_up=up, step_size_down=down, mode=mode,
              gamma=gamma, last_epoch=earlier[-1])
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
        api: torch.optim.lr_scheduler.CyclicLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.CyclicLR(
              optimizer, base_lr=lr, max_lr=peak, step_size_up=up, step_size_down=down, mode=mode, gamma=gamma)
          rates = []
          for epoch in epochs:
              rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
              saved, state = optimizer.state_dict(), scheduler.state_dict()
              optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
              scheduler = torch.optim.lr_scheduler.CyclicLR(
                  optimizer, base_lr=lr, max_lr=peak, step_size_up=up, step_size_down=down, mode=mode,
                  gamma=gamma)
              optimizer.load_state_dict(saved); scheduler.load_state_dict(state)
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.CyclicLR
        call: |
          scheduler = paddle.optimizer.lr.CyclicLR(
              lr, max_learning_rate=peak, step_size_up=up, step_size_down=down, mode=mode, exp_gamma=gamma)
          rates = []
          for epoch in epochs:
              rates.append(scheduler()); scheduler.step()
              state = scheduler.state_dict()
              scheduler = paddle.optimizer.lr.CyclicLR(
                  lr, max_learning_rate=peak, step_size_up=up, step_size_down=down, mode=mode,
                  exp_gamma=gamma)
              scheduler.set_state_dict(state)
          paddle.to_tensor(rates, 'float32')
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {up: 1, mode: triangular2}}
  mindspore-errors:
    says: A list of bounds that is longer than the groups, or an unknown mode, raises ValueError.
    cite: {mindspore: [raises.ValueError]}
    cases:
      two-peaks: {with: {peak: [1.5, 2.5]}, expect: {raises: ValueError}}
      unknown-mode: {with: {mode: square}, expect: {raises: ValueError}}
