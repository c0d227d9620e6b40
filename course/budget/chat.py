"""The tokens that the chat format adds to each message, to its name, and to open the reply.

The figures are OpenAI's published estimate (openai-cookbook, "How to count tokens with tiktoken").
"""

PER_MESSAGE = 3
PER_NAME = 1
PER_REPLY = 3
# For a message given only by its size: its role is taken to be one token.
USUAL_OVERHEAD = PER_MESSAGE + 1
