"""Commands for an evening's odds and ends: talk, random tables, counters and notes."""
