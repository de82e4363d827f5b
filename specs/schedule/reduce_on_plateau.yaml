format: 2
op: reduce_on_plateau
summary: Lower the learning rate when a metric has stopped improving.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.ReduceLROnPlateau
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(
          optimizer, mode=mode, factor=factor, patience=patience, threshold=threshold,
          threshold_mode=threshold_mode, cooldown=cooldown, min_lr=floor, eps=eps)
      rates = []
      for metric in metrics: scheduler.step(metric); rates.append(float(optimizer.param_groups[0]['lr']))
      torch.tensor(rates)
  paddle:
    api: paddle.optimizer.lr.ReduceOnPlateau
    call: |
      scheduler = paddle.optimizer.lr.ReduceOnPlateau(
          lr, mode=mode, factor=factor, patience=patience, threshold=threshold,
          threshold_mode=threshold_mode, cooldown=cooldown, min_lr=floor, epsilon=eps)
      rates = []
      for metric in metrics: scheduler.step(metric); rates.append(scheduler())
      paddle.to_tensor(rates, 'float32')
  mindspore:
    api: mindspore.experimental.optim.lr_scheduler.ReduceLROnPlateau
    call: |
      optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
      scheduler = mindspore.experimental.optim.lr_scheduler.ReduceLROnPlateau(
          optimizer, mode=mode, factor=factor, patience=patience, threshold=threshold,
          threshold_mode=threshold_mode, cooldown=cooldown, min_lr=floor, eps=eps)
      rates = []
      for metric in metrics: scheduler.step(metric); rates.append(float(optimizer.param_groups[0]['lr']))
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  metrics: [4.0, 5.0, 6.0, 3.0, 3.5, 3.75, 4.5]

claims:
  reduces:
    says: >-
      The rate is multiplied by factor once more than patience epochs in a row have not beaten the best metric by the
      threshold. It stays above min_lr, and a change below eps is left out.
    cite: {torch: [summary, args.optimizer], mindspore: [summary, args.optimizer]}
    formula: rates.on_plateau(metrics, lr, mode, factor, patience, threshold, threshold_mode, cooldown, floor, eps)
    inputs:
      metrics: [[8.0, 7.0, 7.5, 9.0, 3.0, 8.5, 11.0, 2.5, 3.5, 6.0]]
      patience: [0, 1]
      mode: [max]
      factor: [0.5]
      threshold: [0.3]
      threshold_mode: [abs]
      cooldown: [2]
      floor: [0.03]
      eps: [0.1]
    defaults:
      mode: min
      factor: 0.1
      patience: 10
      threshold: 0.0001
      threshold_mode: rel
      cooldown: 0
      floor: 0
      eps: 1e-8
    cases:
      patience-1: {with: {patience: 1}, expect: {close: {any: [0.5, 0.5, 0.05, 0.05, 0.05, 0.005, 0.005]}}}
      default-patience:
        with: {metrics: [1.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0]}
        expect: {close: {any: [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.05]}}
      default-threshold:
        with: {patience: 0, metrics: [100.0, 99.98, 99.975]}
        expect: {close: {any: [0.5, 0.5, 0.05]}}
      absolute:
        with: {patience: 0, threshold: 0.25, threshold_mode: abs, metrics: [8.0, 7.5, 7.375]}
        expect: {close: {any: [0.5, 0.5, 0.05]}}
  equal-is-no-worse:
    says: A metric that stays as it was does not lower the rate.
    cite: {torch: [args.patience]}
    cases:
      constant:
        with: {patience: 0, threshold: 0.0, metrics: [1.0, 1.0, 1.0]}
        expect: {close: {any: [0.5, 0.5, 0.5]}}
  paddle-reduces:
    says: >-
      An epoch that is no better by the threshold multiplies the rate by factor, within min_lr and epsilon, and
      outside the cooldown.
    cite:
      paddle: [summary, args.learning_rate, args.mode, args.factor, args.threshold, args.threshold_mode, args.cooldown, args.min_lr, args.epsilon]
    cases:
      worse: {with: {patience: 0, metrics: [8.0, 9.0, 10.0]}, expect: {close: {any: [0.5, 0.05, 0.005]}}}
      maximum:
        with: {patience: 0, metrics: [8.0, 9.0, 7.0], mode: max, factor: 0.5}
        expect: {close: {any: [0.5, 0.5, 0.25]}}
      relative:
        with: {patience: 0, metrics: [8.0, 4.0, 3.5], threshold: 0.25}
        expect: {close: {any: [0.5, 0.5, 0.05]}}
      absolute:
        with: {patience: 0, metrics: [8.0, 7.5, 7.375], threshold: 0.25, threshold_mode: abs}
        expect: {close: {any: [0.5, 0.5, 0.05]}}
      cooldown:
        with: {patience: 0, metrics: [8.0, 9.0, 10.0, 11.0], cooldown: 1}
        expect: {close: {any: [0.5, 0.05, 0.05, 0.005]}}
      floor: {with: {patience: 0, metrics: [8.0, 9.0, 10.0], floor: 0.03}, expect: {close: {any: [0.5, 0.05, 0.03]}}}
      small-change:
        with: {patience: 0, metrics: [8.0, 9.0, 10.0], eps: 0.1}
        expect: {close: {any: [0.5, 0.05, 0.05]}}
  loads-state:
    says: A new schedule that loads the old one's state goes on as that would have.
    cite:
      torch: [{api: torch.optim.lr_scheduler.LRScheduler.load_state_dict, part: summary}]
      paddle: [{api: paddle.optimizer.lr.LRScheduler.set_state_dict, part: summary}]
    calls:
      torch:
        api: torch.optim.lr_scheduler.ReduceLROnPlateau
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(
              optimizer, mode=mode, factor=factor, patience=patience, threshold=threshold,
              threshold_mode=threshold_mode, cooldown=cooldown, min_lr=floor, eps=eps)
          rates = []
          for metric in metrics:
              scheduler.step(metric); rates.append(float(optimizer.param_groups[0]['lr']))
              saved, state = optimizer.state_dict(), scheduler.state_dict()
              optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
              scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(
                  optimizer, mode=mode, factor=factor, patience=patience, threshold=threshold,
                  threshold_mode=threshold_mode, cooldown=cooldown, min_lr=floor, eps=eps)
              optimizer.load_state_dict(saved); scheduler.load_state_dict(state)
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.ReduceOnPlateau
        call: |
          scheduler = paddle.optimizer.lr.ReduceOnPlateau(
              lr, mode=mode, factor=factor, patience=patience, threshold=threshold,
              threshold_mode=threshold_mode, cooldown=cooldown, min_lr=floor, epsilon=eps)
          rates = []
          for metric in metrics:
              scheduler.step(metric); rates.append(scheduler())
              state = scheduler.state_dict()
              scheduler = paddle.optimizer.lr.ReduceOnPlateau(
                  lr, mode=mode, factor=factor, patience=patience, threshold=threshold,
                  threshold_mode=threshold_mode, cooldown=cooldown, min_lr=floor, epsilon=eps)
              scheduler.set_state_dict(state)
          paddle.to_tensor(rates, 'float32')
      mindspore: null
    computed: true
    cases:
      after-each-step: {with: {patience: 1, cooldown: 1, metrics: [4.0, 3.0, 3.5, 3.75, 5.0, 6.0, 7.0]}}
  mindspore-errors:
    says: A factor of 1 or more, more lower bounds than groups, or an unknown mode raises ValueError.
    cite: {mindspore: [raises.ValueError]}
    cases:
      factor-1: {with: {factor: 1.0}, expect: {raises: ValueError}}
      two-floors: {with: {floor: [0.1, 0.2]}, expect: {raises: ValueError}}
      mode: {with: {mode: least}, expect: {raises: ValueError}}
      threshold-mode: {with: {threshold_mode: some}, expect: {raises: ValueError}}

probes:
  best-in-the-cooldown: {with: {patience: 1, cooldown: 1}}

recipes:
  torch to paddle:
    best-in-the-cooldown:
      says: A new best metric during the cooldown is not remembered.
      from: torch.optim.lr_scheduler.ReduceLROnPlateau
      when: cooldown > 0
      write:
        api: paddle.optimizer.lr.ReduceOnPlateau
        call: |
          scheduler = paddle.optimizer.lr.ReduceOnPlateau(
              lr, mode=mode, factor=factor, patience=patience, threshold=threshold, threshold_mode=threshold_mode,
              cooldown=cooldown, min_lr=floor, epsilon=eps)
          tracker = paddle.optimizer.lr.ReduceOnPlateau(
              lr, mode=mode, threshold=threshold, threshold_mode=threshold_mode)
          rates = []
          for metric in metrics:
              scheduler.step(metric); tracker.step(metric); scheduler.best = tracker.best
              rates.append(scheduler())
          paddle.to_tensor(rates, 'float32')
