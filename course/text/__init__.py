"""Bytes to text, text to safe display, and numbers as people type them."""
