"""Leagues: friends who compare their Summits, week by week."""
