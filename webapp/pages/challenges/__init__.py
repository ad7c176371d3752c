"""The daily ten, and challenges for friends."""
