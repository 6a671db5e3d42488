"""Starts the harness: `serve.py <marker>`. kata/runners/protocol.ts says what it must do."""

import sys

from kata_harness.deep_stack import run_on_deep_stack
from kata_harness.server import Server

run_on_deep_stack(Server(sys.argv.pop()).serve)
