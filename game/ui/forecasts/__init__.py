"""Forecasts, worked out in a second process so that no frame waits for one."""
