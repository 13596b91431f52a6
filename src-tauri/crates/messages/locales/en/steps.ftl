# The English help of steps is in their declarations; see `Message::declared`.
