"""Growing a character: careers, what Reward Points buy, and what an evening leaves behind."""
