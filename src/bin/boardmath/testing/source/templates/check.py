"""Checks the syntax of the file that is named, and prints the path of this interpreter."""

import sys
import traceback
import warnings

warnings.simplefilter("ignore")
with open(sys.argv[1], "rb") as file:
    try:
        compile(file.read(), sys.argv[1], "exec")
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.stdout.buffer.write(sys.executable.encode())
