"""An installed binary needs nothing from the checkout, or from where it was built."""

import shutil
import subprocess
import tarfile
from pathlib import Path
from urllib.request import urlopen

import pytest

from harness import ROOT, serving

PAGES = {
    "/": b"Boneyard playground",
    "/playground/main.js": b"showView",
    "/swagger-ui/": b"swagger-ui-bundle.js",
    "/swagger-ui/swagger-ui-bundle.js": b"SwaggerUIBundle",
    "/openapi.json": b"/v1/place",
}


def unpacked_crates(build: Path) -> dict[str, Path]:
    """Packs the service and the engine, and gives the folder of each."""
    patch = f'patch.crates-io.boneyard-engine.path="{ROOT / "engine"}"'
    options = ["--no-verify", "--allow-dirty", "--quiet", "--target-dir", str(build / "target"), "--config", patch]
    subprocess.check_call(["cargo", "package", "-p", "boneyard-engine", "-p", "boneyard", *options], cwd=ROOT)
    crates = list((build / "target/package").glob("*.crate"))
    for crate in crates:
        with tarfile.open(crate) as archive:
            archive.extractall(build, filter="data")
    return {crate.stem.rsplit("-", 1)[0]: build / crate.stem for crate in crates}


def test_a_new_crate_runs_the_examples_with_the_engine_from_git(tmp_path: Path) -> None:
    project = tmp_path / "game"
    subprocess.check_call(["cargo", "new", "--quiet", "--lib", "--vcs", "none", project])
    subprocess.check_call(["cargo", "add", "--quiet", "boneyard-engine", "--git", ROOT.as_uri()], cwd=project)
    shutil.copytree(ROOT / "engine/examples", project / "examples")
    for name, text in {"best_train": "The train is [12-3, 3-5", "chain": "<svg", "bots": "winning sides"}.items():
        assert text in subprocess.check_output(["cargo", "run", "--quiet", "--example", name], cwd=project, text=True)
    crates = subprocess.check_output(["cargo", "tree", "--prefix", "none"], cwd=project, text=True).split()
    assert not {"serde", "serde_json", "validator", "utoipa", "actix-web"} & set(crates)


def test_the_packaged_crate_and_the_git_repository_both_install(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("CARGO_PROFILE_RELEASE_LTO", "off")
    build = tmp_path / "build"
    target = ["--locked", "--quiet", "--target-dir", str(build / "target")]
    # The checkout's compiled dependencies serve here too, but for the one that embeds files from where it was built.
    shutil.copytree(ROOT / "target/release", build / "target/release")
    subprocess.check_call(["cargo", "clean", "--release", "-p", "utoipa-swagger-ui", *target], cwd=ROOT)
    for package in ("boneyard", "boneyard-engine"):
        # Optimising takes minutes, and does not change which files a release build embeds.
        target += ["--config", f"profile.release.package.{package}.opt-level=0"]
    packed = unpacked_crates(build)
    patch = f'patch.crates-io.boneyard-engine.path="{packed["boneyard-engine"]}"'
    sources = {
        "crate": ["--path", str(packed["boneyard"]), "--config", patch],
        "git": ["--git", ROOT.as_uri(), "boneyard"],
    }
    for name, source in sources.items():
        subprocess.check_call(["cargo", "install", *source, "--root", tmp_path / name, *target], cwd=tmp_path)
    shutil.rmtree(build)

    for name in sources:
        with serving(binary=tmp_path / name / "bin/boneyard") as server:
            assert server.ask("train", {"hand": [{"left": 1, "right": 2}]})["length"] == 1
            for path, text in PAGES.items():
                with urlopen(server.url + path) as page:
                    assert text in page.read(), (name, path)


def test_the_dockerfile_builds_dependencies_from_the_manifests_alone(tmp_path: Path) -> None:
    """Runs the first stage's steps on a folder, with `cargo tree` in place of each build."""
    stage = (ROOT / "Dockerfile").read_text().replace("\\\n", "").split("\nFROM")[0]
    steps = [line.split(" ", 1) for line in stage.splitlines() if line.startswith(("COPY", "RUN"))]
    first_run = [kind for kind, _ in steps].index("RUN")
    for _, paths in steps[:first_run]:
        *names, folder = paths.split()
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        for name in names:
            shutil.copy(ROOT / name, tmp_path / folder)
    tree = "cargo tree --edges no-dev --quiet"
    command = steps[first_run][1].replace("cargo build --release", tree)
    cached = subprocess.check_output(command, shell=True, cwd=tmp_path, text=True)
    assert cached.replace(str(tmp_path), str(ROOT)) == subprocess.check_output(tree.split(), cwd=ROOT, text=True)
