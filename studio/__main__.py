"""`python -m studio` does the same as `triptych`."""

import sys

from studio.app import main

if __name__ == "__main__":
    sys.exit(main())
