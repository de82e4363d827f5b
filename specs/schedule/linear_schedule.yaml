format: 2
op: linear_schedule
summary: Multiply the learning rate by a factor that moves along a line.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.LinearLR
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.LinearLR(
          optimizer, start_factor=start, end_factor=end, total_iters=period)
      rates = []
      for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
      torch.tensor(rates)
  paddle:
    api: paddle.optimizer.lr.LinearLR
    call: |
      scheduler = paddle.optimizer.lr.LinearLR(lr, total_steps=period, start_factor=start, end_factor=end)
      rates = []
      for epoch in epochs: rates.append(scheduler()); scheduler.step()
      paddle.to_tensor(rates, 'float32')
  mindspore:
    api: mindspore.experimental.optim.lr_scheduler.LinearLR
    call: |
      optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
      scheduler = mindspore.experimental.optim.lr_scheduler.LinearLR(
          optimizer, start_factor=start, end_factor=end, total_iters=period)
      rates = []
      for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  epochs: [0, 1, 2, 3, 4, 5]
  period: 4

claims:
  is-linear:
    says: >-
      The factor goes from start_factor, 1/3 by default, to end_factor, 1 by default, in equal steps, and stays there.
    cite:
      torch: [summary, args.optimizer]
      paddle: [summary, args.learning_rate]
      mindspore: [summary, args.optimizer]
    formula: lr * (start + (end - start) * minimum(rates.times(epochs) / period, 1))
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], period: [1, 6], start: [0.75], end: [0.25]}
    defaults: {start: 0.3333333333333333, end: 1}
    cases:
      default: {expect: {close: {any: [0.16666666666667, 0.25, 0.33333333333333, 0.41666666666667, 0.5, 0.5]}}}
  five-epochs:
    says: total_iters is 5 by default.
    cite: {torch: [args.total_iters], mindspore: [args.total_iters]}
    calls: {paddle: null}
    cases:
      left-out: {with: {start: 0.5}, without: [period], expect: {close: {any: [0.25, 0.3, 0.35, 0.4, 0.45, 0.5]}}}
  resumes:
    says: With last_epoch, a new schedule goes on from the epoch after that one.
    cite: {paddle: [args.last_epoch]}
    calls:
      torch:
        api: torch.optim.lr_scheduler.LinearLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.LinearLR(
              optimizer, start_factor=start, end_factor=end, total_iters=period)
          for epoch in earlier: optimizer.step(); scheduler.step()
          scheduler = torch.optim.lr_scheduler.LinearLR(
              optimizer, start_factor=start, end_factor=end, total_iters=period, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.LinearLR
        call: |
          scheduler = paddle.optimizer.lr.LinearLR(
              lr, total_steps=period, start_factor=start, end_factor=end, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      mindspore:
        api: mindspore.experimental.optim.lr_scheduler.LinearLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.LinearLR(
              optimizer, start_factor=start, end_factor=end, total_iters=period)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.LinearLR(
              optimizer, start_factor=start, end_factor=end, total_iters=period, last_epoch=earlier[-1])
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
        api: torch.optim.lr_scheduler.LinearLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.LinearLR(
              optimizer, start_factor=start, end_factor=end, total_iters=period)
          rates = []
          for epoch in epochs:
              rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
              saved, state = optimizer.state_dict(), scheduler.state_dict()
              optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
              scheduler = torch.optim.lr_scheduler.LinearLR(
                  optimizer, start_factor=start, end_factor=end, total_iters=period)
              optimizer.load_state_dict(saved); scheduler.load_state_dict(state)
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.LinearLR
        call: |
          scheduler = paddle.optimizer.lr.LinearLR(lr, total_steps=period, start_factor=start, end_factor=end)
          rates = []
          for epoch in epochs:
              rates.append(scheduler()); scheduler.step()
              state = scheduler.state_dict()
              scheduler = paddle.optimizer.lr.LinearLR(
                  lr, total_steps=period, start_factor=start, end_factor=end)
              scheduler.set_state_dict(state)
          paddle.to_tensor(rates, 'float32')
      mindspore: null
    computed: true
    cases:
      after-each-step:
  mindspore-errors:
    says: A start_factor outside (0, 1], or an end_factor outside [0, 1], raises ValueError.
    cite: {mindspore: [raises.ValueError]}
    cases:
      zero-start: {with: {start: 0.0}, expect: {raises: ValueError}}
      large-start: {with: {start: 1.5}, expect: {raises: ValueError}}
      negative-end: {with: {end: -0.5}, expect: {raises: ValueError}}
      large-end: {with: {end: 1.5}, expect: {raises: ValueError}}

recipes:
  torch to paddle:
    resumed:
      says: With last_epoch, it goes on from the initial rate, not from the rate that was reached.
      from: &resumed-from
        api: torch.optim.lr_scheduler.LinearLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          before = [torch.optim.lr_scheduler.LinearLR(
              optimizer, start_factor=start, end_factor=end, total_iters=period)]
          for epoch in earlier: optimizer.step(); before[0].step()
          scheduler = torch.optim.lr_scheduler.LinearLR(
              optimizer, start_factor=start, end_factor=end, total_iters=period, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      plain:
        api: paddle.optimizer.lr.LinearLR
        call: |
          scheduler = paddle.optimizer.lr.LinearLR(
              lr, total_steps=period, start_factor=start, end_factor=end, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      when: last >= 0
      write:
        api: paddle.optimizer.lr.LinearLR
        call: |
          scheduler = paddle.optimizer.lr.LinearLR(lr, total_steps=period, start_factor=start, end_factor=end)
          for epoch in earlier: scheduler.step()
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      defaults: {period: 5}
      derive: {last: "earlier[-1]"}
      covers: [resumes]
  torch to mindspore:
    resumed:
      says: With last_epoch, the optimizer's rate is moved on by one step too many.
      from: *resumed-from
      plain:
        api: mindspore.experimental.optim.lr_scheduler.LinearLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.LinearLR(
              optimizer, start_factor=start, end_factor=end, total_iters=period)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.LinearLR(
              optimizer, start_factor=start, end_factor=end, total_iters=period, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
      when: last >= 0
      write:
        api: mindspore.experimental.optim.lr_scheduler.LinearLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.LinearLR(
              optimizer, start_factor=start, end_factor=end, total_iters=period)
          scheduler.step(last + 1)
          rates = []
          for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
          mindspore.Tensor(rates, mindspore.float32)
      derive: {last: "earlier[-1]"}
      covers: [resumes]
