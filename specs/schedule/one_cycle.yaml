format: 2
op: one_cycle
summary: Raise the learning rate once and lower it far. The result is its first, greatest and last value.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.OneCycleLR
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.OneCycleLR(
          optimizer, max_lr=lr, total_steps=len(epochs), div_factor=divisor, final_div_factor=final_divisor,
          pct_start=rise, anneal_strategy=curve, three_phase=three_phase)
      rates = []
      for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
      taken = torch.tensor(rates)
      torch.stack([taken[0], taken.max(), taken[-1]])
  paddle:
    api: paddle.optimizer.lr.OneCycleLR
    call: |
      scheduler = paddle.optimizer.lr.OneCycleLR(
          lr, total_steps=len(epochs), divide_factor=divisor, end_learning_rate=floor, phase_pct=rise,
          anneal_strategy=curve, three_phase=three_phase)
      rates = []
      for epoch in epochs: rates.append(scheduler()); scheduler.step()
      taken = paddle.to_tensor(rates, 'float32')
      paddle.stack([taken[0], taken.max(), taken[-1]])

args:
  lr: 0.5
  epochs: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]

claims:
  ends-by-a-ratio:
    says: >-
      The rate starts at max_lr over div_factor, reaches max_lr, and ends at the first rate over final_div_factor.
    cite: {torch: [summary, args.optimizer, args.total_steps]}
    formula: rates.times([lr / divisor, lr, lr / divisor / final_divisor])
    inputs:
      epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]]
      lr: [0.5, 20.0]
      divisor: [4.0]
      rise: [0.4]
      curve: [linear]
      three_phase: [true]
      final_divisor: [8.0]
    defaults: {divisor: 25, rise: 0.3, curve: cos, three_phase: false, final_divisor: 10000}
    cases:
      default: {expect: {close: {any: [0.02, 0.5, 2e-06]}}}
  ends-at-a-floor:
    says: The rate starts at the maximum over divide_factor, reaches the maximum, and ends at end_learning_rate.
    cite: {paddle: [summary, args.total_steps]}
    formula: rates.times([lr / divisor, lr, floor])
    inputs:
      epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]]
      lr: [0.5, 20.0]
      divisor: [4.0]
      rise: [0.4]
      curve: [linear]
      three_phase: [true]
      floor: [0.01, 0.0001]
    defaults: {divisor: 25, rise: 0.3, curve: cos, three_phase: false}
    cases:
      default: {with: {floor: 0.001}, expect: {close: {any: [0.02, 0.5, 0.001]}}}

recipes:
  torch to paddle:
    final-rate:
      says: The rate ends at 0.0001, not at a fraction of the first rate.
      from: torch.optim.lr_scheduler.OneCycleLR
      write:
        api: paddle.optimizer.lr.OneCycleLR
        call: |
          scheduler = paddle.optimizer.lr.OneCycleLR(
              lr, total_steps=len(epochs), divide_factor=divisor, end_learning_rate=lr / divisor / final_divisor,
              phase_pct=rise, anneal_strategy=curve, three_phase=three_phase)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          taken = paddle.to_tensor(rates, 'float32')
          paddle.stack([taken[0], taken.max(), taken[-1]])
      defaults: {divisor: 25.0, final_divisor: 10000.0}
