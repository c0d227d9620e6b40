"""Tokenizers: the protocol, its adapters, and the files they are made from."""
