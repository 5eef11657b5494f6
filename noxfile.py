import nox

nox.options.sessions = ["reproduce"]
nox.options.reuse_venv = "yes"

RUNTIME_LOCK = "manifests/requirements.txt"
DEVELOPMENT_LOCK = "manifests/requirements-dev.txt"


def install_for_development(session):
    session.install("--require-hashes", "-r", DEVELOPMENT_LOCK)
    session.install("--no-deps", "--no-build-isolation", "-e", ".")


@nox.session
def reproduce(session):
    """Verify the hashes, re-grade the traces, regenerate the tables and compare them."""
    session.install("--require-hashes", "-r", RUNTIME_LOCK)
    session.run("python", "-m", "clawartifact", "reproduce", *session.posargs)


@nox.session
def tests(session):
    """Run the tests."""
    install_for_development(session)
    session.run("pytest", *(session.posargs or ["-n", "auto"]))


@nox.session
def lint(session):
    """Run ruff on all code, and mypy on the source."""
    install_for_development(session)
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("mypy")


@nox.session
def pin(session):
    """Rewrite the expected tables and the hashes, and show what changed."""
    session.install("--require-hashes", "-r", RUNTIME_LOCK)
    session.run("python", "-m", "clawartifact", "pin", *session.posargs)


@nox.session
def lock(session):
    """Resolve the dependencies anew. Follow it with `pin`."""
    session.install("uv")
    compile_ = [
        "uv",
        "pip",
        "compile",
        "pyproject.toml",
        "--quiet",
        "--universal",
        "--python-version",
        "3.11",
    ]
    compile_ += ["--generate-hashes", "--no-header", "--no-annotate", *session.posargs]
    session.run(*compile_, "-o", RUNTIME_LOCK)
    groups = ["--all-extras", "--group", "tests", "--group", "lint"]
    session.run(*compile_, *groups, "--constraint", RUNTIME_LOCK, "-o", DEVELOPMENT_LOCK)
