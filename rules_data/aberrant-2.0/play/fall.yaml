source: revision
play:
  fall:
    dice: metres / 2
    most_dice: 25
    lethal_from: stamina + 2 * mega_stamina + athletics
    # The height that counts, and the dice once they are capped, each as `value`, for one who has the trait.
    height_with: {Hyperdense Skeleton: value / 2}
    dice_with: {Ultralight Body: value / 2}
    not_counted: [Catfooted]
