"""Long work that leaves the window responsive.

Python work runs in slices on the UI thread (`SlicedJob`) or in a process (`ProcessJob`), since a
busy Python thread starves painting. Threads (`ThreadJob`) are for I/O and for C code.
"""

from studio.shell.jobs.job import Job
from studio.shell.jobs.process import ProcessJob
from studio.shell.jobs.slices import SlicedJob, Slices
from studio.shell.jobs.threads import ThreadJob
from studio.shell.jobs.waiting import run_in_thread, wait_for

__all__ = ["Job", "ProcessJob", "SlicedJob", "Slices", "ThreadJob", "run_in_thread", "wait_for"]
