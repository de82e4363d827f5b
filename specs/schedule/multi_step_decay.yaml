format: 2
op: multi_step_decay
summary: Multiply the learning rate by a factor at given epochs.
traits: []

calls:
  torch:
    api: torch.optim.lr_scheduler.MultiStepLR
    call: |
      optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
      scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones=milestones, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
      torch.tensor(rates)
  paddle:
    api: paddle.optimizer.lr.MultiStepDecay
    call: |
      scheduler = paddle.optimizer.lr.MultiStepDecay(lr, milestones=milestones, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(scheduler()); scheduler.step()
      paddle.to_tensor(rates, 'float32')
  mindspore:
    api: mindspore.experimental.optim.lr_scheduler.MultiStepLR
    call: |
      optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
      scheduler = mindspore.experimental.optim.lr_scheduler.MultiStepLR(
          optimizer, milestones=milestones, gamma=gamma)
      rates = []
      for epoch in epochs: rates.append(float(scheduler.get_last_lr()[0])); scheduler.step()
      mindspore.Tensor(rates, mindspore.float32)

args:
  lr: 0.5
  epochs: [0, 1, 2, 3, 4, 5]
  milestones: [2, 5]

claims:
  decays:
    says: The rate is multiplied by gamma, 0.1 by default, at each milestone.
    cite:
      torch: [summary, args.optimizer]
      paddle: [summary, args.learning_rate]
      mindspore: [summary, args.optimizer]
    formula: rates.multi_step(epochs, lr, milestones, gamma)
    inputs: {epochs: [[0, 1, 2, 3, 4, 5, 6, 7, 8]], milestones: [[3], [1, 2, 7], [0, 20]], gamma: [0.75]}
    defaults: {gamma: 0.1}
    cases:
      default: {expect: {close: {any: [0.5, 0.5, 0.05, 0.05, 0.05, 0.005]}}}
  resumes:
    says: With last_epoch, a new schedule goes on from the epoch after that one.
    cite: {paddle: [args.last_epoch]}
    calls:
      torch:
        api: torch.optim.lr_scheduler.MultiStepLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones=milestones, gamma=gamma)
          for epoch in earlier: optimizer.step(); scheduler.step()
          scheduler = torch.optim.lr_scheduler.MultiStepLR(
              optimizer, milestones=milestones, gamma=gamma, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.MultiStepDecay
        call: |
          scheduler = paddle.optimizer.lr.MultiStepDecay(
              lr, milestones=milestones, gamma=gamma, last_epoch=earlier[-1])
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      mindspore:
        api: mindspore.experimental.optim.lr_scheduler.MultiStepLR
        call: |
          optimizer = mindspore.experimental.optim.SGD([mindspore.Parameter([0.0], name='p')], lr=lr)
          scheduler = mindspore.experimental.optim.lr_scheduler.MultiStepLR(
              optimizer, milestones=milestones, gamma=gamma)
          for epoch in earlier: scheduler.step()
          scheduler = mindspore.experimental.optim.lr_scheduler.MultiStepLR(
              optimizer, milestones=milestones, gamma=gamma, last_epoch=earlier[-1])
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
        api: torch.optim.lr_scheduler.MultiStepLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones=milestones, gamma=gamma)
          rates = []
          for epoch in epochs:
              rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
              saved, state = optimizer.state_dict(), scheduler.state_dict()
              optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
              scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones=milestones, gamma=gamma)
              optimizer.load_state_dict(saved); scheduler.load_state_dict(state)
          torch.tensor(rates)
      paddle:
        api: paddle.optimizer.lr.MultiStepDecay
        call: |
          scheduler = paddle.optimizer.lr.MultiStepDecay(lr, milestones=milestones, gamma=gamma)
          rates = []
          for epoch in epochs:
              rates.append(scheduler()); scheduler.step()
              state = scheduler.state_dict()
              scheduler = paddle.optimizer.lr.MultiStepDecay(lr, milestones=milestones, gamma=gamma)
              scheduler.set_state_dict(state)
          paddle.to_tensor(rates, 'float32')
      mindspore: null
    computed: true
    cases:
      after-each-step:
  increasing:
    says: The milestones must increase.
    cite: {torch: [args.milestones], paddle: [args.milestones]}
    expect: {forbidden: true}
    cases:
      falling: {with: {milestones: [5, 2]}}
  mindspore-errors:
    says: Milestones that are not a list of ints, or a gamma that is no float, raise TypeError.
    cite: {mindspore: [raises.TypeError]}
    cases:
      tuple: {with: {milestones: {tuple: [2, 5]}}, expect: {raises: TypeError}}
      fraction: {with: {milestones: [2, 4.5]}, expect: {raises: TypeError}}
      whole-gamma: {with: {gamma: 1}, expect: {raises: TypeError}}

recipes:
  torch to paddle:
    resumed:
      says: Resumed at an epoch where the rate falls, it falls once, where torch lowers it twice.
      from:
        api: torch.optim.lr_scheduler.MultiStepLR
        call: |
          optimizer = torch.optim.SGD([torch.nn.Parameter(torch.zeros(1))], lr=lr)
          before = [torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones=milestones, gamma=gamma)]
          for epoch in earlier: optimizer.step(); before[0].step()
          scheduler = torch.optim.lr_scheduler.MultiStepLR(
              optimizer, milestones=milestones, gamma=gamma, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler.get_last_lr()[0]); optimizer.step(); scheduler.step()
          torch.tensor(rates)
      plain:
        api: paddle.optimizer.lr.MultiStepDecay
        call: |
          scheduler = paddle.optimizer.lr.MultiStepDecay(lr, milestones=milestones, gamma=gamma, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      when: last >= 0 and last + 1 in milestones
      write:
        api: paddle.optimizer.lr.MultiStepDecay
        call: |
          scheduler = paddle.optimizer.lr.MultiStepDecay(
              lr * gamma, milestones=milestones, gamma=gamma, last_epoch=last)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
      defaults: {gamma: 0.1}
      derive: {last: "earlier[-1]"}
      covers: [resumes]
    fractional-milestone:
      says: A milestone such as 4.5 takes effect at the next epoch, where torch never reaches it.
      from: torch.optim.lr_scheduler.MultiStepLR
      when: "'float' in kinds(milestones)"
      write:
        api: paddle.optimizer.lr.MultiStepDecay
        call: |
          given = paddle.to_tensor(milestones)
          whole = given[given == given.floor()].tolist()
          scheduler = paddle.optimizer.lr.MultiStepDecay(lr, milestones=whole, gamma=gamma)
          rates = []
          for epoch in epochs: rates.append(scheduler()); scheduler.step()
          paddle.to_tensor(rates, 'float32')
