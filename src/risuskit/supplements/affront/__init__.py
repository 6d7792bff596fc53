"""Affront, from Abracadabra Babble, by Don of Grow Old Gaming."""
