"""The table as HTML, drawn from one seat's `View`. Nothing here can reach a hidden card."""
