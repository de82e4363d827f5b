format: 2
op: inverse_time_decay
summary: Divide the learning rate by a linear function of the time.
traits: []

calls:
  paddle:
    api: paddle.optimizer.lr.InverseTimeDecay
    call: |
      scheduler = paddle.optimizer.lr.InverseTimeDecay(lr, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(scheduler()); scheduler.step()
      paddle.to_tensor(rates, 'float32')
  mindspore:
    api: mindspore.nn.InverseDecayLR
    call: |
      schedule = mindspore.nn.InverseDecayLR(lr, decay_rate=gamma, decay_steps=period, is_stair=stairs)
      rates = []
      for epoch in epochs: rates.append(float(schedule(mindspore.Tensor(epoch))))
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  epochs: [0, 1, 2, 3]
  gamma: 0.5
  period: 1

claims:
  decays:
    says: The rate is divided by 1 plus gamma times the epoch.
    cite: {paddle: [summary], mindspore: [summary]}
    formula: lr / (1 + gamma * rates.times(epochs))
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], lr: [0.5, 0.003], gamma: [0.9, 0.1]}
    cases:
      half: {expect: {close: {any: [0.5, 0.33333333333333, 0.25, 0.2]}}}
  counts-periods:
    says: Time is counted in units of decay_steps, and with is_stair only in whole ones.
    cite: {mindspore: [summary, args.decay_steps, args.is_stair]}
    cases:
      smooth: {with: {period: 2}, expect: {close: {any: [0.5, 0.4, 0.33333333333333, 0.28571428571429]}}}
      stairs: {with: {period: 2, stairs: true}, expect: {close: {any: [0.5, 0.5, 0.33333333333333, 0.33333333333333]}}}
  default-gamma:
    says: gamma is 0.1 by default.
    cite: {paddle: [args.gamma]}
    calls: {mindspore: null}
    cases:
      left-out: {without: [gamma], expect: {close: {any: [0.5, 0.45454545454545, 0.41666666666667, 0.38461538461538]}}}
  resumes:
    says: With last_epoch, a new schedule goes on from the epoch after that one.
    cite: {paddle: [args.last_epoch]}
    calls:
      paddle:
        api: paddle.optimizer.lr.InverseTimeDecay
        call: |
          scheduler = paddle.optimizer.lr.InverseTimeDecay(lr, gamma=gamma, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
    computed: true
    cases:
      from-2: {with: {earlier: [0, 1], epochs: [2, 3, 4, 5]}}
      from-3: {with: {earlier: [0, 1, 2], epochs: [3, 4, 5]}}
  loads-state:
    says: A new schedule that loads the old one's state goes on as that would have.
    cite: {paddle: [{api: paddle.optimizer.lr.LRScheduler.set_state_dict, part: summary}]}
    calls:
      paddle:
        api: paddle.optimizer.lr.InverseTimeDecay
        call: |
          scheduler = paddle.optimizer.lr.InverseTimeDecay(lr, gamma=gamma)
          rates = []
          for epoch in epochs:
              rates.append(scheduler()); scheduler.step()
              state = scheduler.state_dict()
              scheduler = paddle.optimizer.lr.InverseTimeDecay(lr, gamma=gamma)
              scheduler.set_state_dict(state)
          paddle.to_tensor(rates, 'float32')
      mindspore: null
    computed: true
    cases:
      after-each-step:
  mindspore-errors:
    says: >-
      An argument of another type than its own raises TypeError, and a rate, decay or period of zero raises
      ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      whole-rate: {with: {lr: 1}, expect: {raises: TypeError}}
      whole-decay: {with: {gamma: 1}, expect: {raises: TypeError}}
      fractional-period: {with: {period: 1.5}, expect: {raises: TypeError}}
      whole-flag: {with: {stairs: 1}, expect: {raises: TypeError}}
      zero-rate: {with: {lr: 0.0}, expect: {raises: ValueError}}
      zero-decay: {with: {gamma: 0.0}, expect: {raises: ValueError}}
      zero-period: {with: {period: 0}, expect: {raises: ValueError}}
