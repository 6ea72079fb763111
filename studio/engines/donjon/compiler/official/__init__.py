"""Tells the author wherever Donjon FI 3.11.1 would play a story otherwise than Triptych does.

The facts come from the experiments of `tools.donjon_oracle`.
"""
