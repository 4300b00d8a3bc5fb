# IMAGE holds the RANK spatial sizes, after an optional batch axis B and the channels.
family: _image
extends: conv
sizes:
  B: [[N], [N], []]
  IMAGE: "[D, H, W][-RANK:]"
