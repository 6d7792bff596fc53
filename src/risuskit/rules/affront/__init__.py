"""Affront: the magic of Abracadabra Babble, by Don of Grow Old Gaming."""
