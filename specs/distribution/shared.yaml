format: 2
shared:
  dtype-is-a-float:
    says: A dtype that is no float raises TypeError.
    cite: {mindspore: [raises.TypeError, args.dtype]}
    cases:
      int32:
        with: {dtype: {dtype: int32}}
        control: {with: {dtype: {dtype: float32}}}
        expect: {raises: TypeError}
  takes-a-name:
    says: A name may be given.
    cite: {paddle: args.name, mindspore: args.name}
    computed: true
    cases:
      named: {with: {name: given}}
