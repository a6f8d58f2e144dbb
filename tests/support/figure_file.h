// Writes a small glTF figure. It is 2 units tall, stands on y = 0 and faces +z.
//
//     figure
//       hips             at (0, 1, 0); carries a red box from y = 0 to 1.6, 0.6 wide and 0.4 deep
//         head           at (0, 1.6, 0); carries a green box, 0.4 on a side
//         arm.R          at (-0.3, 1.5, 0); carries a blue box that reaches to x = -0.9
//           hand.R       at (-0.9, 1.5, 0)
//             spare_sword    a rigid yellow box that reaches to z = 1
//       skin             the three boxes, whose colors come from a texture of 2 by 2 pixels
//
// `Idle` lifts the hips by 0.1 in 2 s. `Attack` swings the arm to point along +z in 0.5 s. `Pose` lasts 0 s.
#ifndef TESTS_SUPPORT_FIGURE_FILE_H
#define TESTS_SUPPORT_FIGURE_FILE_H

#include "support/scratch_folder.h"

typedef enum figure_form {
    FIGURE_GLB,
    FIGURE_EMBEDDED, ///< JSON with data: URIs.
    FIGURE_APART,    ///< JSON, with "figure data.bin" and "skin.png" beside it.
} figure_form;

/// Returns the file's path.
scratch_path figure_write(const scratch_path* folder, const char* name, figure_form form);

/// `edits` holds texts to find in the JSON and their replacements in turn, and ends with a null. Both have '
/// in place of ". A text that is not found fails the test.
scratch_path figure_write_edited(const scratch_path* folder, const char* name, figure_form form,
                                 const char* const* edits);

#define FIGURE_EDITS(...) ((const char* const[]){__VA_ARGS__, NULL})

#endif
