"""The words of a condition. English and Chinese phrases of one meaning are one kind of word.

Phrases are parted by `|`, and are written without "the", "a" and "an".
"""

import math

from harness.model.dtypes import DTYPES

# Words that only hold a sentence together.
PLAIN = {
    "FILLER": "一个|一种|都|均|也|却|所",
    "IF": "if|when|for|in case|如果|若|当|假如|如",
    "WHEN": "when|while|if|当|在",
    "THEN": "时|的时候|的情况下|情况下",
    "WHERE": "where|其中",
    "IS": "is|are|be|is set to|are set to|set to|is given as|is assigned|是|为|被指定了|被设置为"
    "|设置为|被指定为|取",
    "DOES": "do|does|can|could|能|可|可以",
    "MUST": "must|should|has to|have to|needs to|必须|应该|应当|应|须|需要",
    "CANNOT": "cannot|can not|could not|must not|should not|不能|无法|不可|不可以|不能够",
    "NOT_ALL": "not all|not all of",
    "HAS": "has|have|contains|contain|containing|includes|包含|含有|存在|具有|有|中有|中存在|中包含"
    "|中含有",
    "MADE": "由",
    "MADE_END": "组成的|构成的",
    "AND": "and|but|和|与|跟|以及|及|且|并且|而且|但|但是|而|同时|的同时",
    "OR": "or|nor|and/or|/|或|或者|或是|nor is|也不是|又不是|也不为|也非|亦非",
    "NEITHER": "neither",
    "BOTH": "both",
    "TOGETHER": "at same time|together|to each other|with each other|相互|互相|彼此|同时",
    "OF": "of|in|within|among|from",
    "OWNS": "'s|的|中|中的|里的|内的|包含|包含的|含有的",
    "WHOSE": "whose|with|of|that has|且其|其",
    "THAT": "that|which",
    "THAT_OF": "that of|those of",
    "IT": "it|its|they|their|其|其中|它|它的|它们的",
    "NOUN": "input|inputs|argument|parameter|attr|given|specified|matrix|batched|batch"
    "|batch of matrices|any matrix in|输入|参数|输入的|指定的|传入的|入参|属性",
    "INPUT": "input|input tensor|input array|输入|输入tensor|输入张量",
    "LISTED": "one of|any of|in|one of following|following|in following|one of following types"
    "|one of types|of type|of types|type of|of|value that is|union|in union"
    "|belong to|belongs to|among"
    "|以下之一|以下其中之一|以下其中之一时|以下类型之一|以下数据类型之一|以下类型中的一种"
    "|以下类型|以下数据类型|下列之一|下列类型之一|属于|属于以下类型|属于以下数据类型|在",
    "LIST_END": "type|types|dtype|data type|value|object|类型|型|数据类型|格式|之一"
    "|其中之一|中的一个|中的一种|中之一|中|内|范围内|值|对象|中的任何一个|中的任意一个",
    "EQUAL": "equal to|equals to|equals|equal|==|=|has value of|等于",
    "UNEQUAL": "!=|≠|has values other than|is other than",
    "FAILS": "fails|失败",
    "AS": "as|to|from|with|than",
    "IN": "in|within|between|in range|in range of|within range|within range of|在|处于|位于|属于"
    "|在范围|在区间|介于",
    "OUTSIDE": "out of|outside|out of range|out of range of|outside range|outside of range|超出"
    "|超出范围|超出了|超出了范围|超过范围",
    "RANGE_END": "范围内|范围中|范围|的范围内|的范围|范围之内|之间|内|中|区间内|区间|之内",
    "UP_TO": "-|~|to|and|到|至|和",
    "RANKED": "d|-d|-dimensional|dimensional|dimensions|维",
    "BROADCAST": "broadcast|broadcasted|broadcastable|广播|被广播|进行广播|发生广播|可广播"
    "|可广播的|满足广播条件|满足广播规则",
    "ONTO": "to|to tensor with|to tensors with|to tensor of|到|至|成|为",
    "DIVISIBLE": "divisible by|divided by|multiple of|evenly divisible by",
    "BY": "被",
    "DIVIDED": "整除",
    "MULTIPLE": "的倍数|的整数倍",
    "SQUARED": "squared|的平方",
    "REPEATS": "duplicate|duplicates|duplicated|repeated|重复|重复的",
    "NORMALISED": "after canonicalized|after normalize|after normalization|规范化后|规范化之后",
    "ON": "on|in|running in|running on|在",
    "PLATFORM_END": "platform|platforms|backend|平台|平台上|上|后端|后端上|平台下|上运行",
    "AXIS": "dimension|dim|axis|维|维度|个维度|轴",
    "STOP": ".|;|。",
    ",": ",|、",
    **{mark: mark for mark in "()[]{}:.+-*"},
}

# Words that have a value, by kind.
MEANINGS: dict[str, dict[object, str]] = {
    "NOT": {True: "not|neither|none of|non|non-|不|既不|非|既非|未|没有"},
    "ANY": {
        True: "any|any of|any one of|anyone of|either|either of|each|existing|one of"
        "|任意一个|任何一个|任一|任意|每个|某个"
    },
    "ALL": {True: "all|全|全部"},
    "ORDER": {
        "<": "<|less than|smaller than|fewer than|lower than|below|小于|少于|低于",
        "<=": "<=|≤|less than or equal to|smaller than or equal to|less than or equals to|at most"
        "|小于等于|小于或等于|小于或者等于",
        ">": ">|greater than|larger than|more than|bigger than|exceeds|exceed|大于|超过|多于",
        ">=": ">=|≥|greater than or equal to|larger than or equal to|at least|大于等于|大于或等于"
        "|大于或者等于",
    },
    "SAME": {
        True: "same|equal|consistent|identical|same size|相同|相等|一致|一样",
        False: "different|differ|differs|inconsistent|unequal|不同",
    },
    "QUALITY": {
        "positive": "positive|正|正数|正值|正的",
        "negative": "negative|负|负数|负值|负的",
        "even": "even|偶数",
        "odd": "odd|奇数",
        "empty": "empty|空",
        "given": "given|provided|specified|给定|指定",
        "square": "square|方阵",
        "invertible": "invertible|可逆|可逆的",
        "singular": "singular|奇异|奇异矩阵",
        "axis": "valid axis",
    },
    "BEYOND": {"axis": "out of range|超出范围|越界|不在有效范围|不在有效范围内|超出有效范围"},
    "MEASURE": {
        "dtype": "dtype|dtypes|data type|data types|datatype|type|types|type/dtype|数据类型|类型",
        "shape": "shape|shapes|形状",
        "rank": "rank|ranks|ndim|dim|dims|dimension|dimensions|number of dimensions|number of axes"
        "|dimensions number|秩|维度|数据维度|维数|维度数|维度数量",
        "length": "length|lengths|len|tuple size|长度",
        "size": "size|sizes|大小|尺寸",
        "count": "number of elements|elements number|number of values|元素个数|元素数量"
        "|元素数目|元素的个数|元素的数量|个数",
        "elements": "element|elements|items|item|numbers|values|value(s)|data|tensors|元素"
        "|数值|数字|元素值|数据|成员|中的tensor|中tensor",
        "value": "value|值|取值",
        "sum": "sum|总和|之和",
        "last-two": "last two dimensions|last two dims|最后两维|最后两个维度|后两维",
    },
    "POSITION": {
        0: "first|第一",
        1: "second|第二",
        2: "third|第三",
        3: "fourth|第四",
        -1: "last|最后一|最后",
        -2: "second to last|second-to-last|one-but-last|倒数第二",
        -3: "third to last|third-to-last|倒数第三",
    },
    "EXTENT": {-1: "number of columns|列数", -2: "number of rows|行数"},
    "NUMBER": {
        0: "zero|零",
        1: "one|一",
        2: "two|二|两",
        3: "three|三",
        4: "four|四",
        5: "five|五",
        math.inf: "inf|float('inf')|无穷",
        -math.inf: "float('-inf')",
    },
    "TRUTH": {True: "true", False: "false"},
    "TYPE": {
        "tensor": "tensor|tensors|张量",
        "int": "int|ints|integer|integers|整数|整型",
        "float": "float|floats|floating point|浮点数|浮点型|浮点",
        "complex": "complex|复数",
        "bool": "bool|bool_|boolean|布尔值|布尔型|布尔",
        "str": "str|string|strings|字符串",
        "number": "number|numbers|scalar|scalars|数值型|数值|数字|标量",
        "tuple": "tuple|元组",
        "list": "list|列表",
        "dict": "dict|dictionary|字典",
        "none": "none",
        "ndarray": "ndarray",
        "dtype": "mindspore dtype",
        "sparse": "cootensor|csrtensor|sparsetensor",
        **{name: name for name in DTYPES if name != "bool"},
        "float64": "float64|double",
        "int64": "int64|long",
    },
    "PLATFORM": {"cpu": "cpu", "gpu": "gpu|cuda", "ascend": "ascend"},
}
