"""Remakes the SIGame samples: `python -m tools.samples.sigame`."""

import os

from studio.core.data import data_path
from studio.engines.sigame.siq.writing import write_package
from tools.samples.sigame import english, russian


def main() -> None:
    os.environ.setdefault("SVT_LOG", "1")  # the AV1 encoder reports errors only
    for sample in (english, russian):
        path = data_path("samples", "sigame", sample.FILE_NAME)
        write_package(sample.build(), path)
        print(f"{path}: {path.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
