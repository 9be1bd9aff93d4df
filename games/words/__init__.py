"""Every sentence about play, each one whole gettext message. Nothing here can reach a hidden card."""
