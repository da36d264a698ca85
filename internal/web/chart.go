package web

import (
	"math"
	"time"
)

// chart is a bar for each day. Its measures are percentages of the plot, from its top left.
type chart struct {
	Bars  []chartBar
	Ticks []chartTick
	Empty bool
}

type chartBar struct {
	Day                         time.Time
	Text                        string
	X, Y, Width, Height, Middle float64
	Labelled, Negative          bool
}

type chartTick struct {
	Y    float64
	Text string
}

// chartOf draws values by their date, on a scale of round steps no finer than leastStep.
func chartOf(from, to time.Time, values map[string]float64, leastStep float64, write func(float64) string) chart {
	var low, high float64
	for _, value := range values {
		low, high = min(low, value), max(high, value)
	}
	c := chart{Empty: low == high}
	step := roundUp(max((high-low)/4, leastStep))
	bottom, top := math.Floor(low/step), max(math.Ceil(high/step), 1)
	y := func(value float64) float64 { return 100 * (top - value/step) / (top - bottom) }
	for n := bottom; n <= top; n++ {
		c.Ticks = append(c.Ticks, chartTick{y(n * step), write(n * step)})
	}
	days := int(to.Sub(from).Hours()/24) + 1
	share := 100 / float64(days)
	width := min(0.7*share, 12)
	for i := range days {
		day := from.AddDate(0, 0, i)
		value, middle := values[day.Format(time.DateOnly)], (float64(i)+0.5)*share
		c.Bars = append(c.Bars, chartBar{
			Day: day, Text: write(value), X: middle - width/2, Y: y(max(value, 0)), Width: width, Height: y(0) - y(math.Abs(value)),
			Middle: middle, Labelled: i%((days+6)/7) == 0, Negative: value < 0,
		})
	}
	return c
}

// roundUp is the next of 1, 2 and 5 times a power of ten.
func roundUp(value float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(value))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= value {
			return factor * power
		}
	}
	return 10 * power
}
