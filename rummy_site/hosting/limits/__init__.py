"""How often one address may ask. Only a server has this app; docs/security.md gives the rates."""
