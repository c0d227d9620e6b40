"""The BPE studio: training or encoding, one merge at a time, with predictions."""

from course.content.activities.bpe.lab import BpeLab

__all__ = ["BpeLab"]
