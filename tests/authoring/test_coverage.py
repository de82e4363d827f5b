import re

SPEC = """
    format: 1
    op: invert
    calls:
      numpy: numpy.linalg.inv(x)
    args: {x: {float64: [[2]]}}
    claims:
      inverts:
        says: The result is the inverse.
        cite: {numpy: args.a}
        cases: {half: {expect: {equals: {float64: [[0.5]]}}}}
      by-another-name:
        says: Stands for an alias.
        cite: {numpy: args.x}
        calls: {numpy: numpy.abs(x)}
        cases: {two: {expect: {like: x}}}
      ours:
        says: Stands for a reimplementation.
        cite: {numpy: {url: "https://example.org"}}
        calls: {numpy: {reimplemented: "index_fill(x, 0, x, 1)"}}
        cases: {two: {expect: {like: x}}}
"""


def test_coverage_names_what_is_left(project):
    project.write("specs/invert.yaml", SPEC)
    output = project.run("coverage", "--target", "numpy")
    assert "  numpy.linalg.inv (spec invert): not cited: raises.LinAlgError\n" in output
    assert "  numpy.absolute (spec invert): not cited: args.out, args.where" in output
    without = re.search(r"no spec in numpy.linalg: (.*?)\n  \S", output, re.DOTALL)[1]
    assert "det" in re.findall(r"\w+", without)
    assert "inv" not in re.findall(r"\w+", without)
    assert re.search(r": 2 of \d{3} public ops .* 2 of 5 of their parameters and 0 of 1 ", output)


def test_a_cited_error_is_covered(project):
    project.write("specs/invert.yaml", SPEC.replace("args.a", "[args.a, raises.LinAlgError]"))
    output = project.run("coverage", "--target", "numpy", "-k", "LINALG.INV")
    assert "numpy.linalg.inv (spec invert): all cited" in output
    assert "1 of 1 public ops" in output


def test_coverage_says_why_it_cannot_answer(project):
    project.write("specs/invert.yaml", SPEC)
    assert "no op's name" in project.run("coverage", "--target=numpy", "-k", "zzz", status=2)
    assert "did not start" in project.run("coverage", "--target=numpy:python=./no", status=3)
