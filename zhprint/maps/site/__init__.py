"""Drawing a building, a cave or a crypt."""
