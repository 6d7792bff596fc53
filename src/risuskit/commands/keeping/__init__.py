"""Commands that keep the campaign: its settings, files, secrets, seats and history."""
