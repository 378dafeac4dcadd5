"""What things are: small frozen records with no behaviour."""
