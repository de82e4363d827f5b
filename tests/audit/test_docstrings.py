"""Docstrings written here, for classes and functions that are planted in real frameworks."""

import pytest

from tests.conftest import make_project
from tests.doubles.staging import staged


def planted_in_numpy(numpy):  # noqa: C901 - a plant is one function
    class _Base:
        def describe(self, verbose=False):
            """Describes it.

            Args:
                verbose (bool): Default: True.
            """

    class Scale(_Base):
        """Multiplies.

        Args:
            factor (int): Default: 3.
            offset (float): Default: 0.0.
            legacy (bool): Default: True.
            x (Tensor): Of type float32 or int32.

        Raises:
            TypeError: If `x` is not a Tensor.
            ValueError: If `factor` is less than 0.
            ValueError: If `offset` is less than 0.

        Examples:
            >>> layer = Scale(2, offset=1.0)
            >>> layer(np.array([1.0, 2.0], "float32"))
            array([3., 5.], dtype=float32)
        """

        def __init__(self, factor=2, offset=0.0, legacy=None):
            self.factor, self.offset = factor, 0.0 if legacy else offset

        def forward(self, x):
            if not isinstance(x, numpy.ndarray):
                raise TypeError("x must be an array")
            if self.factor < 0:  # so building the layer shows nothing
                raise ValueError("factor is negative")
            if x.dtype != "float32":
                raise TypeError("x must have the type of the weights")
            return x * self.factor + self.offset

        __call__ = forward

        def reset(self, value):
            """Starts afresh.

            Args:
                start (int): The new factor.
            """

    class Shift(Scale):
        """Adds.

        Examples:
            >>> numpy.Shift(...).forward(np.ones(1))
        """

    class Schedule:
        """Decays.

        Args:
            rate (float): Default: 0.5.

        Examples:
            >>> schedule = numpy.Schedule()
            >>> import time
            >>> time.sleep(600)
        """

        def __init__(self, rate=None):
            pass

    class Stepper:
        """Steps.

        Args:
            rate (float): Default: 0.5.

        Examples:
            >>> stepper = numpy.Stepper()
        """

        def __init__(self, rate=None):
            pass

    def put(x, value):
        """Fills.

        Args:
            x (Tensor): Of type int64, float32 or complex64.

        Examples:
            >>> numpy.put(np.array([1, 2]), 9)
        """
        if x.dtype.kind == "c" or (x.dtype.kind == "f") != isinstance(value, float):
            raise TypeError("the types do not match")
        return x * 0 + value

    def wrapped():
        """Fails.

        Examples:
            >>> numpy.wrapped()
        """
        raise SystemError("an exception is set") from KeyError("the reason")

    def left(x):
        """Echoes.

        Examples:
            >>> numpy.left(jnp.ones(1))
        """

    def total(x):
        """Sums.

        Examples:
            >>> numpy.total([1.0, 2.0])
            [3.0]
        """
        return sum(x)

    def product(x):
        """Multiplies.

        Examples:
            >>> numpy.product([2.0, 2.0])
            5.0
        """
        return x[0] * x[1]

    for thing in (Scale, Shift, Schedule, Stepper, put, wrapped, left, total, product):
        setattr(numpy, thing.__name__, thing)


def planted_in_mint(mindspore):
    def renamed(input):
        """Renamed.

        Examples:
            >>> ops.renamed_ext(1)
        """

    def misspelt(input):
        """Misspelt.

        Examples:
            >>> ops.mispelt(1)
        """

    def no_kernel(input):
        """Has none.

        Supported Platforms:
            ``Ascend`` ``CPU``

        Examples:
            >>> mint.no_kernel(Tensor([1.0]))
        """
        raise RuntimeError("The kernel NoKernel unregistered.")

    for function in (renamed, misspelt, no_kernel):
        setattr(mindspore.mint, function.__name__, function)


NUMPY = ["Scale", "Shift", "Stepper", "put", "wrapped", "left", "total", "product"]
MINT = ["renamed", "misspelt", "no_kernel", "optim"]


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("docstrings"))
    names = [f"numpy.{name}" for name in NUMPY] + [f"mindspore.mint.{name}" for name in MINT]
    targets = (
        staged(project, "numpy", planted_in_numpy),
        staged(project, "mindspore", planted_in_mint),
    )
    return project.run("audit", *names, *targets), project.results("reports/audit")


@pytest.fixture
def results(audited):
    return audited[1]


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("Scale/example/1", "pass"),  # it takes the class's bare name for granted
        ("Scale/signature/default[factor]", "violation"),
        ("Scale/raises/TypeError[x:type]", "pass"),
        ("Scale/dtype/x[float32]", "pass"),
        ("Scale/dtype/x[int32]", "skipped"),
        ("Scale.reset/signature/name[start]", "violation"),
        ("Shift/example/1", "skipped"),
        ("Stepper/signature/default[rate]", "skipped"),  # two objects cannot be compared
        ("put/dtype/x[float32]", "pass"),  # once the example's 9 is a float too
        ("put/dtype/x[complex64]", "violation"),
        ("left/example/1", "skipped"),
    ],
)
def test_verdict(results, name, verdict):
    assert results[f"numpy.{name}"]["verdict"] == verdict


def test_a_layer_is_called_before_a_setting_counts_as_accepted(results):
    verdicts = {
        name.partition("[")[2].partition(":")[0]: result["verdict"]
        for name, result in results.items()
        if name.startswith("numpy.Scale/raises/ValueError")
    }
    assert verdicts == {"factor": "pass", "offset": "unenforced"}


def test_an_option_is_tried_alone_and_an_input_is_not_held_against_the_constructor(results):
    assert "numpy.Scale/signature/default[legacy]" not in results
    assert "numpy.Scale/signature/name[x]" not in results


def test_each_method_is_audited_once(results):
    methods = {r["api"] for r in results.values() if r["api"].startswith("numpy.S")}
    classes = {"numpy.Scale", "numpy.Shift", "numpy.Stepper"}
    assert methods - classes == {"numpy.Scale.reset", "numpy.Scale.describe"}


def test_a_namespace_of_classes_can_be_named(results):
    assert any(result["api"] == "mindspore.mint.optim.AdamW" for result in results.values())


def test_a_skipped_example_is_not_counted_as_run(audited):
    assert "8 have examples, of which 6 ran here" in audited[0]


def test_an_error_shows_its_cause(results):
    assert results["numpy.wrapped/example/1"]["reason"] == (
        "`numpy.wrapped()` raises SystemError: an exception is set, "
        "caused by KeyError: 'the reason'"
    )


def test_a_wrong_output_is_quoted_and_minor_only_if_the_number_is_right(results):
    wrong, bracketed = results["numpy.product/example/1"], results["numpy.total/example/1"]
    assert wrong["reason"] == "`numpy.product([2.0, 2.0])` prints 4.0; the docs show 5.0"
    assert wrong["doc_text"] == ">>> numpy.product([2.0, 2.0])\n5.0"
    assert "numpy.product" in wrong["cause"]
    assert (wrong.get("minor", False), bracketed.get("minor")) == (False, True)


@pytest.mark.parametrize(
    ("name", "is_help_only"),
    [("renamed/example/1", True), ("no_kernel/platform/cpu", True), ("misspelt/example/1", False)],
)
def test_what_the_docs_build_of_mindspore_mends_is_minor_and_says_so(results, name, is_help_only):
    result = results[f"mindspore.mint.{name}"]
    assert result["verdict"] == "violation"
    assert result.get("minor", False) == ("help() only" in result["reason"]) == is_help_only


def test_a_slow_example_is_no_finding(project):
    target = staged(project, "numpy", planted_in_numpy)
    project.run("audit", "numpy.Schedule", target, "--timeout=1")
    result = project.results("reports/audit")["numpy.Schedule/example/1"]
    assert result["verdict"] == "skipped"
    assert "takes too long" in result["observed"]["message"]
