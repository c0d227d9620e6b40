"""The BPE studio: training or encoding, one merge at a time, with predictions."""

from course.labs.bpe.lab import BpeLab

__all__ = ["BpeLab"]
