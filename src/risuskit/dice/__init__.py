"""Pools of dice, ways to read them, and the questions that rules ask."""
