format: 2
op: constant_schedule
summary: Multiply the learning rate by a fixed factor for the first epochs.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.ConstantLR
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.ConstantLR(optimizer, factor=factor, total_iters=period)
      rates = []
      for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
      torch.tensor(rates)
  mindspore:
    api: mindspore.experimental.optim.lr_scheduler.ConstantLR
    call: |
      optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
      scheduler = mindspore.experimental.optim.lr_scheduler.ConstantLR(
          optimizer, factor=factor, total_iters=period)
      rates = []
      for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  epochs: [0, 1, 2, 3, 4, 5]

claims:
  scales-at-first:
    says: The rate is multiplied by factor, 1/3 by default, for total_iters epochs, 5 by default.
    cite: {torch: [summary, args.optimizer], mindspore: [summary, args.optimizer]}
    formula: where(rates.times(epochs) < period, lr * factor, lr)
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], factor: [0.25], period: [1, 3]}
    defaults: {factor: 0.3333333333333333, period: 5}
    cases:
      default:
        expect: {close: {any: [0.16666666666667, 0.16666666666667, 0.16666666666667, 0.16666666666667, 0.16666666666667, 0.5]}}
  loads-state:
    says: A new schedule that loads the old one's state goes on as that would have.
    cite: {torch: [{api: torch.optim.lr_scheduler.LRScheduler.load_state_dict, part: summary}]}
    calls:
      torch:
        api: torch.optim.lr_scheduler.ConstantLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.ConstantLR(optimizer, factor=factor, total_iters=period)
          rates = []
          for epoch in epochs:
              rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
              saved, state = optimizer.state_dict(), scheduler.state_dict()
              optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
              scheduler = torch.optim.lr_scheduler.ConstantLR(optimizer, factor=factor, total_iters=period)
              optimizer.load_state_dict(saved); scheduler.load_state_dict(state)
          torch.tensor(rates)
      mindspore: null
    computed: true
    cases:
      after-each-step:
