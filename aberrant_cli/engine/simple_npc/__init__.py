"""The Simplified NPC System. A simple NPC is built into the same `Sheet` as any character."""
