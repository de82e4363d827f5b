format: 2
op: polynomial_decay
summary: Lower the learning rate by a power of the time that is left.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.PolynomialLR
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=period, power=power)
      rates = []
      for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
      torch.tensor(rates)
  paddle:
    api: paddle.optimizer.lr.PolynomialDecay
    call: |
      scheduler = paddle.optimizer.lr.PolynomialDecay(
          lr, decay_steps=period, power=power, end_lr=floor, cycle=cycle)
      rates = []
      for epoch in epochs: rates.append(scheduler()); scheduler.step()
      paddle.to_tensor(rates, 'float32')
  mindspore:
    api: mindspore.experimental.optim.lr_scheduler.PolynomialLR
    call: |
      optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
      scheduler = mindspore.experimental.optim.lr_scheduler.PolynomialLR(
          optimizer, total_iters=period, power=power)
      rates = []
      for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  epochs: [0, 1, 2, 3, 4, 5]
  period: 4

claims:
  to-zero:
    says: >-
      The rate is multiplied by a power, 1 by default, of the share of total_iters that is left. That is 5 by default.
    cite: {mindspore: [summary, args.optimizer]}
    formula: rates.polynomial(epochs, lr, period, power)
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], period: [1, 6], power: [2.0, 0.5]}
    defaults: {period: 5, power: 1}
    excludes: {paddle: omitted("period")}
    cases:
      square: {with: {power: 2.0}, expect: {close: {any: [0.5, 0.28125, 0.125, 0.03125, 0, 0]}}}
  to-a-floor:
    says: The rate falls to end_lr, 0.0001 by default. With cycle, decay_steps then stretches to its next multiple.
    cite: {paddle: [summary, args.learning_rate]}
    formula: rates.polynomial(epochs, lr, period, power, floor, cycle)
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], period: [1, 3], power: [2.0], floor: [0.125], cycle: [true]}
    defaults: {power: 1, floor: 0.0001, cycle: false}
    computed: true
    cases:
      cycle:
        with: {period: 2, floor: 0.25, cycle: true}
        expect: {close: {any: [0.5, 0.375, 0.25, 0.3125, 0.25, 0.29166666666667]}}
      default-floor:
  resumes:
    says: With last_epoch, a new schedule goes on from the epoch after that one.
    cite: {paddle: [args.last_epoch]}
    calls:
      torch:
        api: torch.optim.lr_scheduler.PolynomialLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=period, power=power)
          for epoch in earlier: optimizer.step(); scheduler.step()
          scheduler = torch.optim.lr_scheduler.PolynomialLR(
              optimizer, total_iters=period, power=power, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.PolynomialDecay
        call: |
          scheduler = paddle.optimizer.lr.PolynomialDecay(
              lr, decay_steps=period, power=power, end_lr=floor, cycle=cycle, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      mindspore:
        api: mindspore.experimental.optim.lr_scheduler.PolynomialLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.PolynomialLR(
              optimizer, total_iters=period, power=power)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.PolynomialLR(
              optimizer, total_iters=period, power=power, last_epoch=earlier[-1])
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
        api: torch.optim.lr_scheduler.PolynomialLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=period, power=power)
          rates = []
          for epoch in epochs:
              rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
              saved, state = optimizer.state_dict(), scheduler.state_dict()
              optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
              scheduler = torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=period, power=power)
              optimizer.load_state_dict(saved); scheduler.load_state_dict(state)
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.PolynomialDecay
        call: |
          scheduler = paddle.optimizer.lr.PolynomialDecay(
              lr, decay_steps=period, power=power, end_lr=0.0, cycle=False)
          rates = []
          for epoch in epochs:
              rates.append(scheduler()); scheduler.step()
              state = scheduler.state_dict()
              scheduler = paddle.optimizer.lr.PolynomialDecay(
                  lr, decay_steps=period, power=power, end_lr=0.0, cycle=False)
              scheduler.set_state_dict(state)
          paddle.to_tensor(rates, 'float32')
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {period: 8, power: 2.0}}
  whole-period:
    says: decay_steps must be a positive integer.
    cite: {paddle: [args.decay_steps]}
    expect: {forbidden: true}
    cases:
      zero: {with: {period: 0}}
      negative: {with: {period: -2}}
      fraction: {with: {period: 1.5}}

recipes:
  torch to paddle:
    final-rate:
      says: The rate ends at 0.0001, not at zero.
      from: torch.optim.lr_scheduler.PolynomialLR
      write:
        api: paddle.optimizer.lr.PolynomialDecay
        call: |
          scheduler = paddle.optimizer.lr.PolynomialDecay(lr, decay_steps=period, end_lr=0.0, power=power)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      holds: is_int(period) and period > 0
      defaults: {period: 5}
      covers: [resumes]
  torch to mindspore:
    resumed:
      says: With last_epoch, the optimizer's rate is moved on by one step too many.
      from:
        api: torch.optim.lr_scheduler.PolynomialLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          before = [torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=period, power=power)]
          for epoch in earlier: optimizer.step(); before[0].step()
          scheduler = torch.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=period, power=power, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      plain:
        api: mindspore.experimental.optim.lr_scheduler.PolynomialLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=period, power=power)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.PolynomialLR(
              optimizer, total_iters=period, power=power, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
      when: last >= 0
      write:
        api: mindspore.experimental.optim.lr_scheduler.PolynomialLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.PolynomialLR(optimizer, total_iters=period, power=power)
          scheduler.step(last + 1)
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
      derive: {last: "earlier[-1]"}
      covers: [resumes]
