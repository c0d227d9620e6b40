"""Byte-pair encoding, step by step."""
