"""The panels around the plot and the tray."""
