"""What the built-in adapters share to map torch's ops onto their own."""
