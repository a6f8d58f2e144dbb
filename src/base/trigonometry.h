// The doubles behind cairn_sin, cairn_cos and cairn_atan2: as reproducible, and good to about 15 digits.
#ifndef CAIRN_SRC_BASE_TRIGONOMETRY_H
#define CAIRN_SRC_BASE_TRIGONOMETRY_H

double cairn_sin_double(double angle);
double cairn_cos_double(double angle);
double cairn_atan2_double(double y, double x);

#endif
