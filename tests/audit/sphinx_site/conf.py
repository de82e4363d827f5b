extensions = ["myst_parser"]
extensions += ["sphinx.ext.todo"]
exclude_patterns = ["drafts", "parts/*.rst"]
myst_enable_extensions = ["attrs_block", "attrs_inline", "colon_fence", "deflist", "dollarmath"]
myst_heading_anchors = 2
nitpicky = True
numfig = True
